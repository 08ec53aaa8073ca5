# Process.kill checks the name before it sends anything.
# rules: signal.names
# requires: Process.kill
begin
  Process.kill("NOPE", Process.pid)
rescue ArgumentError => e
  p e.class
end
