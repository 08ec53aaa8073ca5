# A SignalException in the EXIT trap.
# rules: exit.signal exit.exit-trap-status handler.error-info-after-exit-trap
# requires: at_exit trap SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
