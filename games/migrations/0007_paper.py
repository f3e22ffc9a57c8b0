import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_challenges"),
        ("tournaments", "0012_friendlies"),
    ]

    operations = [
        migrations.AddField(
            model_name="statline",
            name="completions",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="intercepted",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="passes",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="passing_touchdowns",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="receiving_touchdowns",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="receptions",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="rushes",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="statline",
            name="rushing_touchdowns",
            field=models.IntegerField(default=0),
        ),
        migrations.CreateModel(
            name="Paper",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="paper",
                        serialize=False,
                        to="tournaments.match",
                    ),
                ),
                ("periods", models.JSONField(default=list)),
                (
                    "away",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tournaments.team"
                    ),
                ),
                (
                    "home",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tournaments.team"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PaperLine",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(blank=True, max_length=3)),
                ("completions", models.IntegerField(default=0)),
                ("passes", models.IntegerField(default=0)),
                ("passing_yards", models.IntegerField()),
                ("net_passing_yards", models.IntegerField()),
                ("passing_touchdowns", models.IntegerField(default=0)),
                ("intercepted", models.IntegerField(default=0)),
                ("rushes", models.IntegerField(default=0)),
                ("rushing_yards", models.IntegerField()),
                ("rushing_touchdowns", models.IntegerField(default=0)),
                ("receptions", models.IntegerField(default=0)),
                ("receiving_yards", models.IntegerField()),
                ("receiving_touchdowns", models.IntegerField(default=0)),
                ("touchdowns", models.IntegerField()),
                ("field_goals", models.IntegerField()),
                ("interceptions", models.IntegerField()),
                ("sacks", models.IntegerField()),
                ("tackles", models.IntegerField()),
                ("name", models.CharField(blank=True, max_length=60)),
                (
                    "paper",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="games.paper",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="tournaments.team"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("paper", "team", "player"), name="one_line_a_player")
                ],
            },
        ),
    ]
