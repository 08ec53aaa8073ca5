# Any object with a call method can be a handler.
# rules: signal.trap-handler
# requires: Thread trap Signal Process.kill
class Handler
  def call(number) = $name = Signal.signame(number)
end
trap("HUP", Handler.new)
Process.kill("HUP", Process.pid)
Thread.pass until $name
puts $name
