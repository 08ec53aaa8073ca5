# A BEGIN block inside a method is a syntax error.
# rules: init.begin-block
begin
  eval("def helper; BEGIN { 1 }; end")
rescue SyntaxError
  puts "refused"
end
