import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    """The new table is filled from the logs at the next start: see services/caches.py."""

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
    ]
