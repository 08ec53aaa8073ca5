# abort in the EXIT trap, under rescue Exception.
# rules: exit.abort exit.exit-trap-status handler.error-info-after-exit-trap exit.cancel
# requires: at_exit trap abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    abort "stopped"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
