# A signal's exception takes the error being handled as its cause.
# rules: signal.default-exception
# requires: SignalException Process.kill Exception#cause sleep
begin
  begin
    raise "handling"
  rescue
    Process.kill("INT", Process.pid)
    sleep
  end
rescue Interrupt => e
  p e.cause&.message
end
