# In the main file's own code, the name of a planted local is a method call.
# rules: init.planted-locals
# requires: require
# editions: 3.1+
# args: -r {dir}/_fixtures/plants_local.rb
def planted = :method
p planted
