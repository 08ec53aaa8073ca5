# A kill that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.ensure-runs
# requires: error_global Thread
# generator: leave.py
thread = Thread.new do
  begin
    raise "handled"
  rescue
    puts $!.message
    Thread.current.kill
  ensure
    puts "ensure"
  end
  :fell_through
ensure
  p $!
end
p thread.value
