# The report goes on to the exception's cause.
# rules: termination.error-report
# stderr: outer failure[\s\S]*inner failure
begin
  raise "inner failure"
rescue RuntimeError
  raise "outer failure"
end
