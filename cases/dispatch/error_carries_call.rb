# The exception describes the call.
# rules: dispatch.missing-error
# requires: NameError#receiver
box = Object.new
begin
  box.absent(1, 2)
rescue NoMethodError => e
  p e.name, e.args, e.receiver.equal?(box)
end
