# Killing main in the EXIT trap.
# rules: exit.kill-main exit.exit-trap-status handler.error-info-after-exit-trap
# requires: at_exit trap Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
