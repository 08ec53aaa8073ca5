# trap without a command or a block raises.
# rules: signal.trap-handler
# requires: trap
begin
  trap("USR1")
rescue ArgumentError => e
  p e.class
end
