from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0008_coaches_and_passes'),
    ]

    operations = [
        migrations.AddField(
            model_name='match',
            name='queued',
            field=models.PositiveBigIntegerField(null=True),
        ),
    ]
