# The main thread can rescue the very SystemExit that left another thread.
# rules: exit.from-thread
# requires: Thread SystemExit sleep
request = SystemExit.new(3)
begin
  Thread.new { raise request }
  sleep
rescue SystemExit => error
  p error.equal?(request)
end
