from tests.forums.recipe import Recipe

SETUP = (
    'askbot-setup -r "$PWD" --force --proj-name asite --noinput -e sqlite -d db.sqlite3 --admin-name admin'
    " --admin-email admin@example.org --email-backend django.core.mail.backends.locmem.EmailBackend"
)


class ForumRecipe(Recipe):
    name = "askbot"
    requirements = ("askbot==0.13.0", "redis")
    settings = "asite/settings.py"
    urls = "asite/urls.py"
    title_field = "#id_title"
    body_field = "textarea#editor"
    submit_button = "form.js-ask-form [type=submit]"

    def start_project(self, site):
        site.shell(SETUP)
        # Under `manage.py test`, Askbot's start-up check wants a mail server package that only its own tests use.
        site.append(self.settings, 'ASKBOT_SELF_TEST = "test" not in sys.argv')
        site.shell("python manage.py migrate && python manage.py collectstatic --noinput --link")

    def open_ask_form(self, browser, url, category):
        browser.get(f"{url}/questions/ask/")
