require "matrix"
require "prime"

matrix = Matrix[[2, 1, 0], [1, 3, 1], [0, 1, 4]]
p matrix.determinant, matrix.inverse, matrix**20, matrix.rank, matrix.lup.solve(Vector[1, 2, 3])
p matrix.eigen.eigenvalues.map { it.round(8) }, 2 * Vector[1, 0, 0].cross(Vector[0, 1, 0]), Matrix[[1i, 2]].adjoint
p Prime.first(10), 600_851_475_143.prime_division, (2**61 - 1).prime?, Prime.each(30).sum
