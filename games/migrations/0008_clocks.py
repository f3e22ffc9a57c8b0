import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0007_paper'),
    ]

    operations = [
        migrations.CreateModel(
            name='Clock',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('quarter', models.PositiveSmallIntegerField()),
                ('left', models.DurationField()),
                ('running', models.BooleanField()),
                ('changed_at', models.DateTimeField()),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='clocks', to='games.game')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game', 'quarter'), name='one_clock_a_period')],
            },
        ),
    ]
