begin
  raise "rescued"
rescue RuntimeError
  puts "library rescued"
end
