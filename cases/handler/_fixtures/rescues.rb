begin
  raise "rescued in the file"
rescue RuntimeError
  puts "loaded"
end
