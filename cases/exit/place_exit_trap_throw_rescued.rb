# A throw to main's catch in the EXIT trap, under rescue Exception.
# rules: exit.failure exit.exit-trap-status handler.error-info-after-exit-trap exit.cancel
# requires: at_exit trap catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  trap("EXIT") do
    begin
      throw :out
    rescue Exception => error
      puts "rescued #{error.class}"
    end
    puts "goes on"
  end
end
puts "last line"
