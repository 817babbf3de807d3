!> Burgers' equation on a ring, split over MPI ranks, from many initial states. Each step of the stream is a
!> state and the state some time later.
program solver
  use, intrinsic :: iso_fortran_env, only: real64
  use mpi_f08, only: MPI_COMM_WORLD, MPI_DOUBLE_PRECISION, MPI_STATUS_IGNORE, MPI_Comm_rank, MPI_Comm_size, &
    MPI_Finalize, MPI_Init, MPI_Sendrecv
  use tensorwell, only: TW_FLOAT32, tw_client, tw_writer
  implicit none
  integer, parameter :: CELLS = 128, RUNS = 300, SAMPLES_PER_RUN = 10, STEPS_PER_SAMPLE = 4
  ! In cells and steps.
  real(real64), parameter :: VISCOSITY = 0.25_real64, PI = acos(-1.0_real64)
  type(tw_client) :: client
  type(tw_writer) :: out
  real(real64), allocatable :: u(:)
  integer :: me, ranks, first, n, run, sample, step

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, me)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  first = me*CELLS/ranks + 1
  n = (me + 1)*CELLS/ranks - first + 1
  allocate (u(0:n + 1))

  call client%connect()
  call client%open_writer(out, "burgers", rank=me, ranks=ranks, policy="reservoir", capacity=256)
  do run = 1, RUNS
    call initialise()
    do sample = 1, SAMPLES_PER_RUN
      call out%add_block("before", u(1:n), start=[first], shape=[CELLS], dtype=TW_FLOAT32)
      do step = 1, STEPS_PER_SAMPLE
        call advance()
      end do
      call out%add_block("after", u(1:n), start=[first], shape=[CELLS], dtype=TW_FLOAT32)
      call out%send()
    end do
  end do
  call out%close()
  call MPI_Finalize()

contains

  subroutine initialise()
    integer :: i, wave

    u = 0
    do wave = 1, 6
      u(1:n) = u(1:n) + 0.12_real64*sin(1.7_real64*run*wave) &
        *[(sin(2*PI*wave*(first + i)/CELLS + run*wave**2), i = 1, n)]
    end do
  end subroutine initialise

  subroutine advance()
    integer :: left, right

    left = modulo(me - 1, ranks)
    right = modulo(me + 1, ranks)
    call MPI_Sendrecv(u(n), 1, MPI_DOUBLE_PRECISION, right, 0, u(0), 1, MPI_DOUBLE_PRECISION, left, 0, &
      MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    call MPI_Sendrecv(u(1), 1, MPI_DOUBLE_PRECISION, left, 1, u(n + 1), 1, MPI_DOUBLE_PRECISION, right, 1, &
      MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    u(1:n) = u(1:n) + VISCOSITY*(u(0:n - 1) - 2*u(1:n) + u(2:n + 1)) - (u(2:n + 1)**2 - u(0:n - 1)**2)/4
  end subroutine advance
end program solver
