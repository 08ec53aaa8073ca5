# A throw to main's catch in an ensure clause that an error is passing through.
# rules: exit.failure exit.place-passes-on
# requires: at_exit catch
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
catch(:out) do
  begin
    raise TypeError
  ensure
    begin
      throw :out
    ensure
      puts "ensure"
    end
    puts "goes on"
  end
end
puts "last line"
