from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0011_places"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="friendly",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="tournament",
            constraint=models.CheckConstraint(
                condition=models.Q(("friendly", True), ("published", True), _negated=True),
                name="a_friendly_is_unlisted",
            ),
        ),
    ]
