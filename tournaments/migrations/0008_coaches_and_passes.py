from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0007_seeding_and_boards'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='team',
            name='one_team_a_coach',
        ),
        migrations.AddField(
            model_name='coach',
            name='hometown',
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name='match',
            name='signed_on',
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name='note',
            name='by_coach',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='team',
            name='coach_tag',
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name='team',
            name='passes_revoked',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='team',
            name='presence',
            field=models.CharField(blank=True, choices=[('here', 'Here'), ('away', 'Away'), ('done', 'Done for today')], max_length=4),
        ),
        migrations.AddField(
            model_name='team',
            name='presence_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='team',
            name='uses_pass',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='tournament',
            name='check_in',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='tournament',
            name='several_teams',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='coach',
            name='key',
            field=models.TextField(db_index=True),
        ),
        migrations.AlterField(
            model_name='weighing',
            name='source',
            field=models.CharField(choices=[('declared', 'Declared'), ('sheet', 'Sheet'), ('roster', 'Roster'), ('scale', 'Scale')], default='roster', max_length=8),
        ),
    ]
