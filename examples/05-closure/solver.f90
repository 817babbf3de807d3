!> Burgers' equation on a coarse ring, split over MPI ranks. It runs with the subgrid flux that the network has
!> learned, with the network's, and with none.
program solver
  use, intrinsic :: iso_fortran_env, only: real64
  use mpi_f08, only: MPI_COMM_WORLD, MPI_DOUBLE_PRECISION, MPI_IN_PLACE, MPI_STATUS_IGNORE, MPI_SUM, MPI_Allreduce, &
    MPI_Comm_rank, MPI_Comm_size, MPI_Finalize, MPI_Init, MPI_Sendrecv
  use tensorwell, only: tw_client
  implicit none
  integer, parameter :: CELLS = 128, STEPS = 300
  real(real64), parameter :: DT = 0.2_real64, VISCOSITY = 0.02_real64, PI = acos(-1.0_real64)
  type(tw_client) :: client
  real(real64), allocatable :: exact(:)
  real(real64) :: squares(3)
  integer :: me, ranks, first, n

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, me)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  first = me*CELLS/ranks + 1
  n = (me + 1)*CELLS/ranks - first + 1
  call client%connect()

  exact = solution("formula")
  squares(1) = sum(exact**2)
  squares(2) = sum((solution("network") - exact)**2)
  squares(3) = sum((solution("none") - exact)**2)
  call MPI_Allreduce(MPI_IN_PLACE, squares, 3, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD)
  if (me == 0) print "(2(a, f6.2), a)", "error with the network:", 100*sqrt(squares(2)/squares(1)), &
    "%, with no closure:", 100*sqrt(squares(3)/squares(1)), "%"
  call MPI_Finalize()

contains

  function solution(closure)
    character(*), intent(in) :: closure
    real(real64) :: solution(n), u(0:n + 1), sides(2, 0:n), subgrid(1, 0:n), jump(0:n), flux(0:n)
    integer :: step, i

    u(1:n) = [(0.5_real64*sin(2*PI*(first + i)/CELLS), i = 1, n)]
    do step = 1, STEPS
      call exchange(u)
      sides = reshape([u(:n), u(1:)], shape(sides), order=[2, 1])
      jump = u(1:) - u(:n)
      subgrid = 0
      if (closure == "formula") subgrid(1, :) = -0.25_real64*abs(jump)*jump
      if (closure == "network") call client%call("closure", sides, subgrid)
      flux = (u(:n)**2 + u(:n)*u(1:) + u(1:)**2)/6 - VISCOSITY*jump + subgrid(1, :)
      u(1:n) = u(1:n) - DT*(flux(1:) - flux(:n - 1))
    end do
    solution = u(1:n)
  end function solution

  subroutine exchange(u)
    real(real64), intent(inout) :: u(0:n + 1)
    integer :: left, right

    left = modulo(me - 1, ranks)
    right = modulo(me + 1, ranks)
    call MPI_Sendrecv(u(n), 1, MPI_DOUBLE_PRECISION, right, 0, u(0), 1, MPI_DOUBLE_PRECISION, left, 0, &
      MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    call MPI_Sendrecv(u(1), 1, MPI_DOUBLE_PRECISION, left, 1, u(n + 1), 1, MPI_DOUBLE_PRECISION, right, 1, &
      MPI_COMM_WORLD, MPI_STATUS_IGNORE)
  end subroutine exchange
end program solver
