# An object without call is accepted and fails at delivery.
# rules: signal.handler-checked-late
# requires: trap Process.kill sleep
trap("USR1", Object.new)
puts "installed"
begin
  Process.kill("USR1", Process.pid)
  sleep
rescue NoMethodError => e
  p e.name
end
