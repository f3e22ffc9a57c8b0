from typing import Any

import django.db.models.deletion
from django.db import migrations, models

from games.models import decode_event, decode_state, stat_lines
from games.rules.core.count import new_game
from games.rules.log import Step
from games.reports.summary import summarise


def fill_the_leaders(apps: Any, schema_editor: object) -> None:
    StatLine = apps.get_model("games", "StatLine")
    for game in apps.get_model("games", "Game").objects.exclude(state="").select_related("match").iterator():
        if (last := decode_state(game.state)).result:
            state, steps = new_game(last.rules, championship=last.championship), []
            for play in game.plays.filter(undone_at=None).order_by("number"):
                steps.append(Step(state, decode_event(play.event, last.rules), state := decode_state(play.state)))
            teams = (game.match.home_id, game.match.away_id)
            StatLine.objects.bulk_create(stat_lines(StatLine, game.pk, teams, summarise(steps)))


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_coaches_and_amendments'),
        ('tournaments', '0003_spectators'),
    ]

    operations = [
        migrations.CreateModel(
            name='StatLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('player', models.CharField(blank=True, max_length=3)),
                ('passing_yards', models.IntegerField()),
                ('net_passing_yards', models.IntegerField()),
                ('rushing_yards', models.IntegerField()),
                ('receiving_yards', models.IntegerField()),
                ('touchdowns', models.IntegerField()),
                ('field_goals', models.IntegerField()),
                ('interceptions', models.IntegerField()),
                ('sacks', models.IntegerField()),
                ('tackles', models.IntegerField()),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='lines', to='games.game')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tournaments.team')),
            ],
        ),
        migrations.RunPython(fill_the_leaders, migrations.RunPython.noop),
    ]
