# An exception that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.raise
# generator: leave.py
begin
  begin
    begin
      raise IOError, "raised"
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
rescue IOError => error
  puts error.message
end
