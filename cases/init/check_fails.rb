# -c gives status 1 for a syntax error.
# rules: init.syntax-check
# args: -c {dir}/_fixtures/broken.rb
# stderr: syntax error
print :only_an_argument
