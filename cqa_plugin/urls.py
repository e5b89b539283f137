app_name = "cqa_plugin"
urlpatterns: list = []
