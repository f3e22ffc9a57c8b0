from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0006_weighings'),
    ]

    operations = [
        migrations.AddField(
            model_name='match',
            name='left_board',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='stage',
            name='seeds_by_record',
            field=models.BooleanField(default=False),
        ),
        migrations.RunSQL(
            "UPDATE tournaments_match SET left_board = last_board WHERE status = 'final'",
            migrations.RunSQL.noop,
        ),
    ]
