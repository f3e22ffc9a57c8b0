from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0004_table_top'),
    ]

    operations = [
        migrations.AddField(
            model_name='tournament',
            name='shut_out',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='tournament',
            name='cards_outdated',
            field=models.BooleanField(default=False),
        ),
    ]
