# Another Ractor can send to a port but not receive from it.
# rules: ractor.ports
# requires: Ractor
# editions: 4.0
port = Ractor::Port.new
Ractor.new(port) do |out|
  out.receive
rescue Ractor::Error => e
  out << e.class
end
p port.receive
