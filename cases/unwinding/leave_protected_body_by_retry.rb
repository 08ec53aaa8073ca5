# A retry that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.retry
# generator: leave.py
attempts = 0
begin
  p attempts += 1
  raise "again" if attempts == 1
rescue
  begin
    begin
      retry
    rescue TypeError
      puts "never"
    else
      puts "never"
    ensure
      puts "inner ensure"
    end
  ensure
    puts "outer ensure"
  end
  puts "fell through"
end
