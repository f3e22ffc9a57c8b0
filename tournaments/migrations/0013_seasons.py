import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0012_friendlies'),
    ]

    operations = [
        migrations.AddField(
            model_name='match',
            name='moved_by',
            field=models.CharField(blank=True, choices=[('director', 'the director'), ('coaches', 'its coaches')], max_length=8),
        ),
        migrations.CreateModel(
            name='Dating',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_round', models.PositiveSmallIntegerField(default=1)),
                ('first_day', models.DateField()),
                ('time', models.TimeField()),
                ('every_days', models.PositiveSmallIntegerField(default=7)),
                ('left_out', models.JSONField(default=list)),
                ('place', models.CharField(blank=True, max_length=100)),
                ('stage', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='dating', to='tournaments.stage')),
            ],
        ),
        migrations.CreateModel(
            name='Proposal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('device', models.CharField(max_length=64)),
                ('instead_of', models.CharField(max_length=64)),
                ('starts_at', models.DateTimeField()),
                ('place', models.CharField(blank=True, max_length=100)),
                ('answer', models.CharField(blank=True, choices=[('agreed', 'Agreed'), ('declined', 'Declined')], max_length=8)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tournaments.team')),
                ('match', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='proposal', to='tournaments.match')),
            ],
        ),
    ]
