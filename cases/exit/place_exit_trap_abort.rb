# abort in the EXIT trap.
# rules: exit.abort exit.exit-trap-status handler.error-info-after-exit-trap
# requires: at_exit trap abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    abort "stopped"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
