# Killing main in the EXIT trap, under rescue Exception.
# rules: exit.kill-main exit.exit-trap-status handler.error-info-after-exit-trap exit.cancel
# requires: at_exit trap Thread
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    Thread.main.kill
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
