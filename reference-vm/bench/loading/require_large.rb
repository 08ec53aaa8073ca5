# Two libraries of many files.
require "rexml/document"
require "matrix"
puts REXML::Document.new("<a><b/></a>").root.elements.size, Matrix[[1, 2], [3, 4]].determinant
