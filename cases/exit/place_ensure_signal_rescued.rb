# A SignalException in an ensure clause that an error is passing through, under rescue Exception.
# rules: exit.signal exit.place-passes-on exit.cancel
# requires: at_exit SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
begin
  raise TypeError
ensure
  begin
    raise SignalException, "HUP"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
puts "last line"
