import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Tag",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, unique=True)),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Answer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("body", models.TextField(blank=True)),
                (
                    "created",
                    models.DateTimeField(blank=True, db_index=True, default=django.utils.timezone.now, null=True),
                ),
                ("votes", models.BigIntegerField(default=0)),
                ("hidden", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "voters",
                    models.ManyToManyField(blank=True, related_name="voted_%(class)ss", to=settings.AUTH_USER_MODEL),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Category",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, unique=True)),
                (
                    "mode",
                    models.CharField(
                        choices=[("qa", "Qa"), ("discussion", "Discussion"), ("off", "Off")],
                        default="qa",
                        max_length=10,
                    ),
                ),
                ("members_only", models.BooleanField(default=False)),
                (
                    "moderators",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Staff moderate every category.",
                        related_name="moderated_categories",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Question",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("body", models.TextField(blank=True)),
                (
                    "created",
                    models.DateTimeField(blank=True, db_index=True, default=django.utils.timezone.now, null=True),
                ),
                ("votes", models.BigIntegerField(default=0)),
                ("hidden", models.BooleanField(default=False)),
                ("title", models.TextField()),
                (
                    "markup",
                    models.CharField(
                        choices=[("markdown", "Markdown"), ("html", "Html")], default="markdown", max_length=10
                    ),
                ),
                ("closed", models.BooleanField(default=False)),
                ("import_key", models.CharField(editable=False, max_length=64, null=True, unique=True)),
                (
                    "accepted_answer",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="cqa_demo.answer",
                    ),
                ),
                (
                    "author",
                    models.ForeignKey(
                        blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "category",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="questions", to="cqa_demo.category"
                    ),
                ),
                (
                    "voters",
                    models.ManyToManyField(blank=True, related_name="voted_%(class)ss", to=settings.AUTH_USER_MODEL),
                ),
                ("tags", models.ManyToManyField(blank=True, related_name="questions", to="cqa_demo.tag")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="answer",
            name="question",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="answers", to="cqa_demo.question"
            ),
        ),
    ]
