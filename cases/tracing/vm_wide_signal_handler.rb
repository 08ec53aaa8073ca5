# A trap handler is traced like other code.
# rules: tracing.vm-wide
# requires: set_trace_func Thread trap Process
def handle; end
done = false
trap("USR1") do
  handle
  done = true
end
set_trace_func proc { |event, _file, _line, name|
  puts event if %w[call return].include?(event) && name == :handle
}
Process.kill("USR1", Process.pid)
Thread.pass until done
set_trace_func nil
