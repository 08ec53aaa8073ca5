# A throw to main's catch in the EXIT trap.
# rules: exit.failure exit.exit-trap-status handler.error-info-after-exit-trap
# requires: at_exit trap catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  trap("EXIT") do
    begin
      throw :out
    ensure
      puts "ensure"
    end
    puts "goes on"
  end
end
puts "last line"
