import django.core.validators
import django.db.models.deletion
from decimal import Decimal
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Coach',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('key', models.TextField(unique=True)),
            ],
        ),
        migrations.CreateModel(
            name='Tournament',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(unique=True)),
                ('name', models.CharField(max_length=100)),
                ('venue', models.CharField(blank=True, max_length=100)),
                ('starts_on', models.DateField(blank=True, null=True, verbose_name='first day')),
                ('weight_limit', models.DecimalField(decimal_places=3, default=Decimal('4.0'), max_digits=5, validators=[django.core.validators.MinValueValidator(Decimal('0.1'))], verbose_name='weight limit, in grams')),
                ('published', models.BooleanField(default=False)),
                ('revision', models.PositiveBigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, verbose_name='team name')),
                ('key', models.TextField()),
                ('short_name', models.CharField(blank=True, max_length=14)),
                ('contact', models.CharField(blank=True, max_length=200)),
                ('colour', models.CharField(default='#1d4ed8', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'A colour is written like #1d4ed8.')], verbose_name='main colour')),
                ('trim', models.CharField(default='#ffffff', max_length=7, validators=[django.core.validators.RegexValidator('\\A#[0-9a-fA-F]{6}\\Z', 'A colour is written like #1d4ed8.')], verbose_name='second colour')),
                ('passing', models.CharField(choices=[('ttqb', 'Passer figure (TTQB)'), ('sticks', 'Passing sticks')], default='ttqb', max_length=6, verbose_name='passing method')),
                ('spare_bases', models.PositiveSmallIntegerField(default=0)),
                ('equipment', models.CharField(choices=[('unchecked', 'Not checked yet'), ('passed', 'Passed'), ('failed', 'Failed')], default='unchecked', max_length=9)),
                ('roster_revision', models.PositiveIntegerField(default=0)),
                ('overridden_faults', models.JSONField(default=list)),
                ('override_reason', models.CharField(blank=True, max_length=200)),
                ('coach', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='teams', to='tournaments.coach')),
                ('overridden_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Staff',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.PositiveSmallIntegerField(choices=[(0, 'Spectator'), (1, 'Official'), (2, 'Director'), (3, 'Admin')])),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='posts', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='staff', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('round', models.PositiveSmallIntegerField(null=True)),
                ('championship', models.BooleanField(default=False)),
                ('counts', models.BooleanField(default=True)),
                ('rules', models.JSONField(default=dict)),
                ('status', models.CharField(choices=[('scheduled', 'Scheduled'), ('live', 'Live'), ('final', 'Final')], default='scheduled', max_length=9)),
                ('home_score', models.PositiveIntegerField(default=0)),
                ('away_score', models.PositiveIntegerField(default=0)),
                ('winner', models.CharField(blank=True, max_length=4)),
                ('forfeited', models.BooleanField(default=False)),
                ('progress', models.CharField(blank=True, max_length=80)),
                ('ball', models.CharField(blank=True, max_length=4)),
                ('reported_at', models.DateTimeField(null=True)),
                ('away', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.team')),
                ('home', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.team')),
                ('tournament', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('role', models.PositiveSmallIntegerField(choices=[(0, 'Spectator'), (1, 'Official'), (2, 'Director'), (3, 'Admin')])),
                ('note', models.CharField(blank=True, max_length=60)),
                ('expires_at', models.DateTimeField()),
                ('invited_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('tournament', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='invitations', to='tournaments.tournament')),
            ],
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.CharField(max_length=3)),
                ('name', models.CharField(blank=True, max_length=60)),
                ('position', models.CharField(blank=True, max_length=20)),
                ('weight', models.DecimalField(decimal_places=3, max_digits=5, null=True)),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='tournaments.team')),
            ],
            options={
                'ordering': ['pk'],
                'constraints': [models.UniqueConstraint(fields=('team', 'number'), name='one_player_a_number'), models.CheckConstraint(condition=models.Q(('weight__gt', 0)), name='players_have_weight')],
            },
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(fields=('tournament', 'key'), name='one_team_a_name'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(fields=('tournament', 'coach'), name='one_team_a_coach'),
        ),
        migrations.AddConstraint(
            model_name='staff',
            constraint=models.UniqueConstraint(fields=('tournament', 'user'), name='one_post_each'),
        ),
        migrations.AddConstraint(
            model_name='staff',
            constraint=models.CheckConstraint(condition=models.Q(('role__in', [1, 2])), name='staff_role'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('tournament', 'number'), name='one_match_a_number'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(('home', models.F('away')), _negated=True), name='two_teams_to_a_match'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(('winner', ''), models.Q(('status', 'final'), ('winner__in', ['home', 'away'])), _connector='OR'), name='only_a_final_has_a_winner'),
        ),
    ]
