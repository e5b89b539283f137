from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("cqa_plugin", "0004_answers_index")]

    operations = [
        migrations.AddField(model_name="replyresult", name="doubtful_spam", field=models.BooleanField(default=False)),
    ]
