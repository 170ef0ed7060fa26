from hypothesis import HealthCheck, settings

# The same examples on every run, and no clock, so that a loaded machine can't fail a test.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
