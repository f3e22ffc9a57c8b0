import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_games_in_their_tables(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Whatever divisions their teams are given later. A game that has yet to be played counts nowhere so far."""
    database = schema_editor.connection.alias
    Match = apps.get_model("tournaments", "Match")
    UndividedGame = apps.get_model("tournaments", "UndividedGame")
    held = Match.objects.using(database).filter(stage=None).exclude(status="scheduled").values_list("pk", flat=True)
    UndividedGame.objects.using(database).bulk_create([UndividedGame(match_id=pk) for pk in held], batch_size=500)


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0014_series'),
    ]

    operations = [
        migrations.AddField(
            model_name='seat',
            name='division',
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name='stage',
            name='division_meetings',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='stage',
            name='season_games',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='team',
            name='division',
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AlterField(
            model_name='stage',
            name='format',
            field=models.CharField(choices=[('pools', 'Pools'), ('challenge', 'Open challenge'), ('swiss', 'Swiss'), ('league', 'League'), ('single', 'Single elimination'), ('double', 'Double elimination')], max_length=9),
        ),
        migrations.CreateModel(
            name='UndividedGame',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('match', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tournaments.match')),
            ],
        ),
        migrations.RunPython(keep_games_in_their_tables, migrations.RunPython.noop),
    ]
