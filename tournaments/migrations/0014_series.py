import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0013_seasons"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
                ("name", models.CharField(max_length=100)),
                (
                    "scoring",
                    models.CharField(
                        choices=[
                            ("places", "Points by final place"),
                            ("standings", "Each leg's own standings points"),
                        ],
                        default="places",
                        max_length=9,
                    ),
                ),
                ("place_points", models.JSONField(default=list)),
                ("other_points", models.PositiveSmallIntegerField(default=0)),
                ("best_of", models.PositiveSmallIntegerField(null=True)),
                (
                    "berths",
                    models.CharField(
                        choices=[
                            ("none", "No berths"),
                            ("winners", "Winning a leg earns one"),
                            ("passed_down", "Winning a leg earns one, and a spare is passed down"),
                        ],
                        default="none",
                        max_length=11,
                    ),
                ),
                (
                    "organiser",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Leg",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("offered_at", models.DateTimeField(auto_now_add=True)),
                ("accepted", models.BooleanField(default=False)),
                (
                    "offered_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="legs",
                        to="tournaments.tournament",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="legs",
                        to="tournaments.series",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("series", "tournament"), name="a_leg_once")],
            },
        ),
    ]
