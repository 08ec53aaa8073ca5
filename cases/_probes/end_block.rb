# END blocks compile and register.
END { nil }
