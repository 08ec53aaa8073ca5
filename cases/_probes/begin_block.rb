# BEGIN blocks compile and run.
BEGIN { $begun = true }
raise "BEGIN did not run" unless $begun
