# return in an ensure clause leaves through a rescue clause and an empty ensure clause.
# rules: unwinding.ensure-overrides
def work
  begin
    begin
      begin
      ensure
        return
      end
    rescue
      puts "never"
    end
  ensure
  end
  puts "never"
end
work
puts "returned"
