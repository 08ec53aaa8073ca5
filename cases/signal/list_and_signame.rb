# Signal.list and Signal.signame are inverse tables.
# rules: signal.names
# requires: Signal
["EXIT", "HUP", "INT", "KILL", "TERM"].each do |name|
  number = Signal.list[name]
  p [number, Signal.signame(number)]
end
p Signal.signame(9999)
