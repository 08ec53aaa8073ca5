# A lone Array meets a proc with one parameter and **rest.
# rules: arguments.one-parameter-and-keywords
p proc { |a, **rest| a }.call([1, 2])
