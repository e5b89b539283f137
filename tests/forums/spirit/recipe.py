from tests.forums.recipe import Recipe


class ForumRecipe(Recipe):
    name = "spirit"
    requirements = ("django-spirit==0.14.3",)
    settings = "forum/settings/dev.py"
    urls = "forum/urls.py"
    title_field = "#id_title"
    body_field = "#id_comment"
    submit_button = "form.js-reply [type=submit]"

    def start_project(self, site):
        site.shell("spirit startproject forum --path .")
        site.append(self.settings, "ST_RATELIMIT_ENABLE = False")
        site.shell("python manage.py spiritinstall")

    def open_ask_form(self, browser, url, category):
        browser.get(f"{url}/topic/publish/{category}/")
